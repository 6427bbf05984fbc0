export { exportBackup } from "./backup_export.ts";
export { importBackup } from "./backup_import.ts";
