import { css } from "lit";

export const cardStyles = css`
  ha-card { height: 100%; overflow-y: auto; }
  ol { margin: 0; padding: 0 16px 8px; list-style: none; }
  li { display: flex; gap: 12px; padding: 10px 0; }
  li + li { border-top: 1px solid var(--divider-color); }
  p { margin: 0; overflow-wrap: anywhere; }
  .note { padding: 16px; color: var(--secondary-text-color); }
  ha-card[header] .note { padding-top: 0; }
  a { display: block; padding: 12px 16px; border-top: 1px solid var(--divider-color); color: var(--primary-color); font-weight: 500; text-decoration: none; }
  .words { flex: 1; min-width: 0; }
  .said { font-weight: 500; }
  .said, .reply { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 3; }
  .reply, .facts, time { color: var(--secondary-text-color); }
  .facts, time { font-size: 12px; }
  time { white-space: nowrap; }
  strong { color: color-mix(in srgb, var(--tone) 60%, var(--primary-text-color)); font-weight: 500; }
  .icon {
    flex: none;
    width: 20px;
    height: 20px;
    padding: 8px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--tone) 18%, transparent);
    fill: var(--tone);
  }
  .warning { --tone: var(--warning-color); display: flex; gap: 12px; align-items: center; margin: 8px; padding: 8px; border-radius: 8px; background: color-mix(in srgb, var(--tone) 14%, transparent); }
  .warning a { display: inline; padding: 0; border: 0; white-space: nowrap; }
  .done { --tone: var(--success-color); }
  .answered, .scheduled { --tone: var(--info-color); }
  .clarify, .confirm { --tone: var(--warning-color); }
  .dry_run { --tone: var(--secondary-text-color); }
  .refused, .failed { --tone: var(--error-color); }
`;
