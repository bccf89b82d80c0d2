// Which part of the app an address belongs to.

/** @returns {"puzzles" | "race" | "banks" | "home"} the part for the address bar; home takes any unknown one */
export function partOnShow() {
  const path = location.hash.split("?")[0].replace(/^[#/]+|[#/]+$/g, "");
  if (["picture", "rows", "records", "settings"].includes(path)) return "puzzles";
  if (path === "race") return "race";
  return path.split("/")[0] === "banks" ? "banks" : "home";
}
