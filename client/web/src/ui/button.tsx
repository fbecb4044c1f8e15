import type { ButtonHTMLAttributes, ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon';

export interface ButtonProps extends Omit<ButtonHTMLAttributes, 'ref' | 'class'> {
  /** More CSS classes, such as `primary`. */
  look?: string;
  icon?: IconName;
  /** Shows the button as disabled, but lets it keep the focus. `onClick` is still called. */
  busy?: boolean;
  children?: ComponentChildren;
}

export function Button({ look = '', icon, busy, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${look}`} aria-disabled={busy} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
