import "./app/root.ts";
import { surviveTranslation } from "./platform/translation.ts";

surviveTranslation();
