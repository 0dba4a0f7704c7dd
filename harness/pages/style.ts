import "./base.css";
import "./parts.css";
import "./viewer/run/run.css";
import "./viewer/run/curves.css";
import "./viewer/timeline/timeline.css";
import "./viewer/ranking/ranking.css";
