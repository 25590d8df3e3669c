// What the browser keeps between visits. It may refuse to keep anything, and the app goes on without.

type Place = "localStorage" | "sessionStorage";

export function recall<T>(key: string, place: Place = "localStorage"): T | undefined {
  try {
    return JSON.parse(window[place].getItem(`daedal.1.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown, place: Place = "localStorage") {
  try {
    window[place].setItem(`daedal.1.${key}`, JSON.stringify(value ?? null));
  } catch {
    // Private browsing, or a full disk.
  }
}
