// Finds the browser's text that is not in the catalogue, and calls that do not fit their message.

import ts from 'typescript';
import { partsOf } from './catalogue.mjs';

/** The position of each function's text among its arguments. */
const TEXT_AT = { t: 0, rich: 0, tIn: 1 };
/** A capitalised word, or two words. A lone small word is mostly a name in the code. */
const PROSE = /(?<![\w./#-])[A-Z][a-z]+(?![\w/-])|(?<![\w./#-])[a-z]{2,},? [a-z]{2,}\b(?!=)|[a-z]{2}…$/;
const WORD = /\p{L}{2}/u;
const SHOWN_ATTRIBUTES =
  /^(aria-(label|description|roledescription|valuetext)|alt|title|placeholder|label|legend|hint)$/;
const CODE_ATTRIBUTES =
  /^(class|className|d|rel|style|transform|accept|autocomplete|autoComplete|key|look|aria-\w+by)$/;
const CODE_CALLS = /(Error|querySelector(All)?|closest|matches|matchMedia|console\.\w+|\.animate|RegExp)$/;
/** The product, and the keys of a keyboard as events name them. */
const NAMES = /^(Noughts|Enter|Escape|Tab|Backspace)$/;

/**
 * The node whose value the literal may become, past brackets and conditions.
 * @param {ts.Node} node
 * @returns {ts.Node}
 */
function placeOf(node) {
  const { parent } = node;
  const passesOn =
    ts.isParenthesizedExpression(parent) ||
    ts.isJsxExpression(parent) ||
    ts.isTemplateSpan(parent) ||
    ts.isTemplateExpression(parent) ||
    (ts.isConditionalExpression(parent) && parent.condition !== node) ||
    (ts.isBinaryExpression(parent) && ['&&', '||', '??', '+'].includes(parent.operatorToken.getText()));
  return passesOn ? placeOf(parent) : parent;
}

/**
 * @param {ts.Node} node A literal.
 * @param {string} text
 */
function isShown(node, text) {
  if (NAMES.test(text.trim())) return false;
  const place = placeOf(node);
  if (ts.isJsxElement(place) || ts.isJsxFragment(place)) return WORD.test(text);
  if (ts.isJsxAttribute(place)) {
    if (SHOWN_ATTRIBUTES.test(place.name.getText())) return WORD.test(text);
    if (CODE_ATTRIBUTES.test(place.name.getText())) return false;
  }
  if (ts.isCallExpression(place) || ts.isNewExpression(place)) {
    const called = place.expression.getText();
    if (Object.hasOwn(TEXT_AT, called) || CODE_CALLS.test(called)) return false;
  }
  const isCode = ts.isLiteralTypeNode(place) || ts.isCaseClause(place) || ts.isBinaryExpression(place);
  const isAssigned = ts.isBinaryExpression(place) && place.operatorToken.getText().match(/^\+?=$/);
  return (!isCode || Boolean(isAssigned)) && !ts.isImportDeclaration(place) && PROSE.test(text);
}

/**
 * @param {ts.CallExpression} call
 * @param {number} at
 * @returns {string | undefined}
 */
function faultOfCall(call, at) {
  if (!call.arguments.slice(0, at + 1).every(ts.isStringLiteral)) return 'A message must be a plain literal.';
  const [{ text }, values] = call.arguments.slice(at);
  if (values && !(ts.isObjectLiteralExpression(values) && values.properties.every(({ name }) => name))) {
    return "Write a message's arguments out, as an object.";
  }
  const parts = partsOf(text);
  if (call.expression.getText() !== 'rich' && parts.some((part) => part.startsWith('<'))) return 'Tags need rich().';
  const wanted = parts.map((part) => part.replace(/[<>]/g, '')).sort();
  const given = (values?.properties ?? []).map(({ name }) => name.getText()).sort();
  return String(wanted) === String(given) ? undefined : `"${text}" takes {${wanted}}, but gets {${given}}.`;
}

/**
 * @param {string} file
 * @param {string} code
 * @returns {string[]} A line for each fault.
 */
export function bypassesIn(file, code) {
  const source = ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true);
  const lines = code.split('\n');
  const faults = [];
  /** @type {(node: ts.Node, fault: string | undefined) => void} */
  const report = (node, fault) => {
    const { line } = source.getLineAndCharacterOfPosition(node.getStart());
    if (fault && !/as is: \w/.test(lines[line] + lines[line - 1])) faults.push(`${file}:${line + 1}: ${fault}`);
  };
  /** @param {ts.Node} node */
  const visit = (node) => {
    if (ts.isStringLiteralLike(node) || ts.isJsxText(node) || ts.isTemplateLiteralToken(node)) {
      if (isShown(node, node.text)) report(node, `"${node.text.trim().replace(/\s+/g, ' ')}" is not in the catalogue.`);
    } else if (ts.isCallExpression(node) && Object.hasOwn(TEXT_AT, node.expression.getText())) {
      report(node, faultOfCall(node, TEXT_AT[node.expression.getText()]));
    }
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const called = node.expression.getText();
      const at = called.endsWith('localeCompare') ? 1 : 0;
      const needsLocale = /^Intl\.(?!Locale)[A-Z]\w+$|\.(toLocale\w*String|localeCompare)$/.test(called);
      if (needsLocale && node.arguments?.[at]?.getText() !== 'locale') report(node, 'Give it the page’s `locale`.');
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return faults;
}
