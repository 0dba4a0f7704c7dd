import "./base.css";
import "./run/run.css";
import "./score/score.css";
