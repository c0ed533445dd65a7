import './button.css';
import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from './icon.js';

interface Look {
  /** A `tool` has its icon above its name; an `icon` shows no name. */
  look?: 'plain' | 'primary' | 'danger' | 'tool' | 'icon';
  icon?: IconName;
  children: ComponentChildren;
}

interface ButtonProps extends Look {
  /** Without it, the button submits its form. */
  onPress?(): void;
  disabled?: boolean;
  pressed?: boolean;
}

/** Only tools may be clicked in quick succession: elsewhere a double click means one press. */
export function Button({ onPress, disabled, pressed, ...face }: ButtonProps): VNode {
  const repeats = face.look === 'tool' || face.look === 'icon';
  return (
    <button
      type={onPress ? 'button' : 'submit'}
      class={`button ${face.look ?? 'plain'}`}
      // Unlike `disabled`, this lets the button keep the keyboard's focus.
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={({ detail: clicks }) => !disabled && (repeats || clicks <= 1) && onPress?.()}
    >
      <Face {...face} />
    </button>
  );
}

export function LinkButton({ href, ...face }: Look & { href: string }): VNode {
  return (
    <a
      class={`button ${face.look ?? 'plain'}`}
      href={href}
      // The second click of a double click lands here when this has just replaced another button.
      onClick={(event) => event.detail > 1 && event.preventDefault()}
    >
      <Face {...face} />
    </a>
  );
}

function Face({ look, icon, children }: Look): VNode {
  return (
    <>
      {icon && <Icon name={icon} />}
      <span class={look === 'icon' ? 'unseen' : undefined}>{children}</span>
    </>
  );
}
