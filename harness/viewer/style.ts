import "./base.css";
import "./parts.css";
import "./run/run.css";
import "./score/score.css";
