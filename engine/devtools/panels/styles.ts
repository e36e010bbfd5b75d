// The look of the panels and the timeline.

export const PANEL_STYLES = `
.mod { margin-bottom: 3px; }
.mod .toggle { display: flex; font-weight: 600; }
.mod small { display: block; margin-left: 28px; line-height: 1.2; }
`;
