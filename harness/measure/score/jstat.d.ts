declare module "jstat" {
  const jStat: {
    beta: { inv(p: number, alpha: number, beta: number): number };
    studentt: { inv(p: number, degrees: number): number };
    normal: {
      cdf(x: number, mean: number, deviation: number): number;
      inv(p: number, mean: number, deviation: number): number;
    };
  };
  export default jStat;
}
