import "./app/root.ts";
