import type { VNode } from "preact";

interface SiteThumbProps {
  site: string;
  /** The storm's id, which sets the sky. */
  storm?: string | undefined;
}

/** A postcard of a site. It fills the box that CSS gives `.site-thumb`, and is hidden from screen readers. */
export function SiteThumb({ site, storm }: SiteThumbProps): VNode {
  return <canvas class="site-thumb" data-site={site} data-storm={storm} />;
}
