import file from 'assets/art/logo.svg';

export function Logo() {
  return <img class="logo" src={new URL(file, import.meta.url).href} alt="" width={96} height={96} />;
}
