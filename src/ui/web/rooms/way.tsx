import { Icon } from '../parts/icon.tsx';

interface Props {
  href: string;
  label: string;
  detail: string;
  isMain?: boolean;
}

/** One large link of a menu. */
export function Way({ href, label, detail, isMain }: Props) {
  return (
    <a class={isMain ? 'way main' : 'way'} href={href}>
      <strong>{label}</strong> <small>{detail}</small>
      <Icon name="next" />
    </a>
  );
}
