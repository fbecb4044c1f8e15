import { t } from '../language/messages';

/** The notices that the build has put in the file's head. */
export function Licences() {
  return (
    <details class="card licences">
      <summary>{t('Licences')}</summary>
      <pre dir="ltr" lang="en">
        {document.querySelector<HTMLTemplateElement>('#licences')?.content.textContent}
      </pre>
    </details>
  );
}
