/** The parts of bash's syntax, other than commands, that set or evaluate a variable. */
import type { ArithmeticExpression, Assignment, SyntaxNode } from 'unbash';
import { Unclear } from '../../../../format/gate/unclear.ts';
import type { Variables } from './variables.ts';
import { textOf } from './words.ts';

const MAX_LOOP_HEAD = 1000;

export function assignedValue({ value, append }: Assignment): string | undefined {
  return value.type === 'Word' && !append ? textOf(value) : undefined;
}

export function assign(node: Assignment, variables: Variables): void {
  const [part, ...more] = (node.value.type === 'Word' && !node.append && node.value.parts) || [];
  variables.set(node.name, assignedValue(node), { numeric: part?.type === 'ArithmeticExpansion' && more.length === 0 });
}

/** Looks at the node itself, and not at its children. */
export function noteVariables(node: SyntaxNode, variables: Variables): void {
  switch (node.type) {
    case 'ArithmeticExpansion':
      variables.compute(node.text.replace(/^\$\[(.*)\]$/s, '$1'));
      return;
    case 'ArithmeticCommand':
      variables.compute(node.body);
      return;
    case 'ArithmeticFor':
      if (node.body.pos - node.pos > MAX_LOOP_HEAD) throw new Unclear("a loop's arithmetic is too long");
      variables.compute([node.initialize, node.test, node.update].map(spelled).join(','));
      return;
    case 'Assignment':
      variables.compute(node.index?.text ?? '');
      return;
    case 'ArrayValue':
      if (node.elements.some(({ text }) => text.startsWith('[')))
        throw new Unclear('it gives an array its own indices');
      return;
    case 'Slice':
      variables.compute(`${node.offset.text},${node.length?.text ?? ''}`);
      return;
    case 'ParameterExpansion': {
      const { prefix, parameter, index, operation } = node;
      const listsKeys = !operation && /^[@*]$/.test(index?.text ?? '');
      if (
        (prefix === '!' && !listsKeys) ||
        operation?.type === 'Unknown' ||
        (operation?.type === 'Transform' && operation.operand.text === 'P')
      )
        throw new Unclear("it evaluates a variable's text");
      if (operation?.type === 'Default' && operation.operator.endsWith('=')) variables.set(parameter, undefined);
      variables.compute(index?.text ?? '');
      return;
    }
    case 'TestBinary':
      if (/^-(eq|ne|[lg][te])$/.test(node.operator))
        variables.compute(`${node.left.text},${node.right.text}`.replaceAll('"', ''));
      return;
    case 'TestUnary':
      if (/^-[vR]$/.test(node.operator) && !/^\w+$/.test(textOf(node.operand) ?? ''))
        throw new Unclear("a variable's name is not a plain one");
      return;
    case 'For':
    case 'Select': {
      const numeric = node.type === 'For' && node.wordlist?.every(({ text }) => /^(\d+|\{\d+\.\.\d+\})$/.test(text));
      variables.set(node.name.text, undefined, { numeric });
      return;
    }
    case 'FileDescriptorVariable':
      variables.set(node.name, undefined, { numeric: true });
      return;
    case 'Coproc':
      variables.set(node.name?.text ?? 'COPROC', undefined);
      return;
    case 'CommandExpansion':
      if (node.text.startsWith('${')) throw new Unclear('it runs commands within the shell, in the middle of a word');
      return;
  }
}

function spelled(node: ArithmeticExpression | undefined): string {
  switch (node?.type) {
    case undefined:
      return '';
    case 'ArithmeticWord':
      return node.value;
    case 'ArithmeticCommandExpansion':
      return node.text;
    case 'ArithmeticBinary':
      return `${spelled(node.left)} ${node.operator} ${spelled(node.right)}`;
    case 'ArithmeticUnary':
      return spelled(node.operand);
    case 'ArithmeticGroup':
      return spelled(node.expression);
    case 'ArithmeticTernary':
      return [node.test, node.consequent, node.alternate].map(spelled).join(',');
  }
}
