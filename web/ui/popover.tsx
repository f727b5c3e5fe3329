import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Button, type ButtonProps, IconButton } from './button.tsx';

const MARGIN = 8;

type PopoverProps = Pick<ButtonProps, 'variant' | 'small' | 'icon' | 'class'> & {
  label: string;
  iconOnly?: boolean;
  /** Links and buttons of class "menu-item" make a menu. A click on any of them closes it. */
  children: ComponentChildren;
};

/** A button that opens a small panel beside itself. */
export function Popover({ label, iconOnly, children, ...look }: PopoverProps): VNode {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);

  function place(): void {
    const element = panel.current!;
    const isOpen = element.matches(':popover-open');
    element.classList.toggle('placed', isOpen);
    if (!isOpen) return;
    const button = element.previousElementSibling!.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = element;
    const start = document.dir === 'rtl' ? button.right - width : button.left;
    const left = Math.max(MARGIN, Math.min(start, document.documentElement.clientWidth - width - MARGIN));
    const fitsBelow = button.bottom + height + MARGIN < innerHeight || button.top < height + MARGIN;
    element.style.left = `${left + scrollX}px`;
    element.style.top = `${(fitsBelow ? button.bottom + MARGIN : button.top - height - MARGIN) + scrollY}px`;
  }

  return (
    <>
      {iconOnly && look.icon ? (
        <IconButton {...look} icon={look.icon} label={label} popovertarget={id} />
      ) : (
        <Button {...look} popovertarget={id}>
          {label}
        </Button>
      )}
      <div
        ref={panel}
        id={id}
        popover="auto"
        class="popover"
        onToggle={place}
        onClickCapture={({ target }) => (target as Element).closest('.menu-item') && panel.current!.hidePopover()}
      >
        {children}
      </div>
    </>
  );
}
