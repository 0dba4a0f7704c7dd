import "./base.css";
import "./parts.css";
import "./run/run.css";
import "./run/curves.css";
import "./timeline/timeline.css";
import "./ranking/ranking.css";
