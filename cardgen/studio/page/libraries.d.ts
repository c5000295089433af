// As much of the libraries in vendor/ as the page's own types need.
declare module "preact" {
  export function h(...parts: unknown[]): unknown;
  export function render(view: unknown, parent: Element): void;
}
declare module "preact/hooks" {
  export function useState<T>(first: T | (() => T)): [T, (next: T) => void];
  export function useRef<T>(first: T): { current: T };
  export function useMemo<T>(make: () => T, inputs: unknown[]): T;
  export function useId(): string;
  export function useEffect(effect: () => unknown, inputs?: unknown[]): void;
  export function useLayoutEffect(effect: () => unknown, inputs?: unknown[]): void;
}
declare module "htm" {
  const htm: { bind(h: unknown): (strings: TemplateStringsArray, ...values: unknown[]) => unknown };
  export default htm;
}
declare module "tabulator-tables";
declare module "@codemirror/*";

/** An event from a field. */
type From<T = HTMLInputElement> = Event & { currentTarget: T };
type Size = [number, number];
