// Fails if the web app uses something built in that one of its oldest browsers lacks. The build
// lowers syntax by itself, but adds no missing functions.

import { relative } from 'node:path';
import data from '@mdn/browser-compat-data' with { type: 'json' };
import ts from 'typescript';
import { OLDEST_BROWSERS } from './browsers.js';

const { api, javascript } = data;

const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(
  'src/ui/web/tsconfig.json',
  {},
  ts.sys,
);
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();

/** MDN's entry for a name, if the name is of something built in. */
function featureOf(name) {
  const declaration = checker.getSymbolAtLocation(name)?.declarations?.[0];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
  if (!ts.isPropertyAccessExpression(name.parent) || name.parent.name !== name) {
    return api[name.text] ?? api.Window[name.text] ?? javascript.builtins[name.text];
  }
  // A member may be filed under what declares it, or under the type or the class that it is used on.
  const { expression } = name.parent;
  const type = checker.getTypeAtLocation(expression).getNonNullableType();
  const owners = [declaration.parent.name?.text, type.symbol?.name, expression.getText()];
  const key = api[expression.getText()] ? `${name.text}_static` : name.text;
  return owners
    .map((owner = '') => owner.replace(/^Readonly|Constructor$/g, ''))
    .map((owner) => api[owner]?.[key] ?? javascript.builtins[owner]?.[name.text])
    .find((member) => member?.__compat);
}

function browsersWithout({ __compat: { support } }) {
  // Safari's entry for iOS is the same, but that it has touch.
  const hasIt = (browser, oldest) =>
    [support[browser === 'safari' ? 'safari_ios' : browser]]
      .flat()
      .some(({ version_added: added }) => Number(`${added}`.replace('≤', '')) <= oldest);
  return Object.entries(OLDEST_BROWSERS).filter(([browser, oldest]) => !hasIt(browser, oldest));
}

/** `name?.` is how the code says that it can do without. */
function isOptional(name) {
  const use = ts.isPropertyAccessExpression(name.parent) ? name.parent : name;
  return use.parent.questionDotToken !== undefined && use.parent.expression === use;
}

function complain(node, problem) {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  console.error(`${relative('', file.fileName)}:${line + 1}: ${problem}`);
  process.exitCode = 1;
}

function check(node) {
  if (ts.isTypeNode(node)) return;
  const feature = ts.isIdentifier(node) && !isOptional(node) && featureOf(node);
  const lacking = feature?.__compat ? browsersWithout(feature) : [];
  if (lacking.length > 0) {
    const browsers = lacking.map((browser) => browser.join(' ')).join(', ');
    complain(node, `${node.text} is not in ${browsers}`);
  }
  if (ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike)) {
    complain(node, 'WebKit can fail the scripts that are fetched during a top-level await');
  }
  ts.forEachChild(node, check);
}

for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) check(file);
