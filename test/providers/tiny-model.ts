const WIDTH = 64;
const CHAT_TEMPLATE =
  "{{ strftime_now('%Y') }}{% for m in messages %}<|turn|>{{ m.role }}\n{{ m.content }}</s>{% endfor %}" +
  "{% if add_generation_prompt %}<|turn|>assistant\n{% endif %}";

const u32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const u64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const f32 = (value: number) => Buffer.from(Float32Array.of(value).buffer);
const text = (value: string) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const typed = (type: number, value: Buffer) => Buffer.concat([u32(type), value]);
const list = (type: number, values: Buffer[]) => typed(9, Buffer.concat([u32(type), u64(values.length), ...values]));

/** A GGUF file of one Llama layer with random weights. It writes nonsense, and so shows what a grammar enforces. */
export function tinyModel(seed = 1): Buffer {
  const bytes = Array.from({ length: 256 }, (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, "0")}>`);
  const letters = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
  const groups: [kind: number, tokens: string[]][] = [
    [2, ["<unk>"]],
    [3, ["<s>", "</s>", "<|turn|>"]],
    [6, bytes],
    [1, ["▁", ...letters, '{"', '":', '":"', '"}', "no"]],
  ];
  const tokens = groups.flatMap(([, each]) => each);
  const kinds = groups.flatMap(([kind, each]) => each.map(() => u32(kind)));
  const metadata = Object.entries({
    "general.architecture": typed(8, text("llama")),
    "llama.context_length": typed(4, u32(32_768)),
    "llama.embedding_length": typed(4, u32(WIDTH)),
    "llama.feed_forward_length": typed(4, u32(WIDTH)),
    "llama.block_count": typed(4, u32(1)),
    "llama.attention.head_count": typed(4, u32(1)),
    "llama.attention.layer_norm_rms_epsilon": typed(6, f32(1e-5)),
    "tokenizer.ggml.model": typed(8, text("llama")),
    "tokenizer.ggml.tokens": list(8, tokens.map(text)),
    "tokenizer.ggml.token_type": list(5, kinds),
    "tokenizer.chat_template": typed(8, text(CHAT_TEMPLATE)),
  });
  const square = ["attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"];
  const shapes: [string, number[]][] = [
    ["token_embd", [WIDTH, tokens.length]],
    ["output", [WIDTH, tokens.length]],
    ...["output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"].map((name): [string, number[]] => [name, [WIDTH]]),
    ...square.map((name): [string, number[]] => [`blk.0.${name}`, [WIDTH, WIDTH]]),
  ];
  let size = 0;
  const tensors = shapes.flatMap(([name, shape]) => {
    const offset = size;
    size += 4 * shape.reduce((a, b) => a * b);
    return [text(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(offset)];
  });
  const head = Buffer.concat([
    Buffer.from("GGUF"),
    u32(3),
    u64(shapes.length),
    u64(metadata.length),
    ...metadata.flatMap(([key, value]) => [text(key), value]),
    ...tensors,
  ]);
  let state = seed;
  const weights = Float32Array.from({ length: size / 4 }, () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647 - 0.5;
  });
  return Buffer.concat([head, Buffer.alloc(-head.length & 31), Buffer.from(weights.buffer)]);
}
