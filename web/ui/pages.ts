import type { ComponentType } from "preact";

export interface PageProps {
  /** The path's `:name` parts, decoded. */
  params: Record<string, string>;
  query: Record<string, string>;
}

/** A folder adds its pages by exporting `routes: PageRoute[]` from its routes.ts. */
export interface PageRoute {
  path: string;
  load: () => Promise<ComponentType<PageProps>>;
  /** Lower orders come first. `href` is for a path with parameters. */
  menu?: { label: string; order: number; href?: string };
}

/** Filled by the app as it starts, so that the menu need not import the pages that show it. */
export const menuLinks: { label: string; href: string }[] = [];
