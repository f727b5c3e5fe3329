/** DatAQs's graphical notation. It uses attributes and no style sheet, so that a downloaded copy looks the same. */
import type { VNode } from 'preact';
import type { DomainModel, EditorAttribute } from '../../../src/author/edit/view.ts';
import type { Cardinality } from '../../../src/ontology/types.ts';

const FONT_SIZE = 14;
const SMALL_SIZE = 11.5;
const ROW = 54;
const MEMBER_ROW = 32;
const LINK = 150;
const MEMBER_LINK = 26;
const MARGIN = 12;
const MAX_MEMBERS = 4;

export const constraintText = ({ min, average, max }: Cardinality): string =>
  [min, average, max ?? '*'].filter((part) => part !== undefined).join(':');

const ruler = document.createElement('canvas').getContext('2d')!;

/** Half the width of the oval around a text. */
function radiusOf(text: string, size: number): number {
  ruler.font = `${size}px sans-serif`;
  return Math.max(2.6 * size, ruler.measureText(text).width * 0.56 + size);
}

/** The values that hang from a many-valued object set. */
function membersOf({ many, terms, termCount }: EditorAttribute): string[] {
  const labels = many
    ? terms
        .filter(({ parent }) => !parent)
        .slice(0, MAX_MEMBERS)
        .map(({ label }) => label)
    : [];
  return labels.length > 0 && termCount > labels.length ? [...labels, '…'] : labels;
}

const heightOf = (attribute: EditorAttribute): number => Math.max(ROW, membersOf(attribute).length * MEMBER_ROW + 8);

const widthOf = (attribute: EditorAttribute): number =>
  2 * radiusOf(attribute.label, FONT_SIZE) +
  Math.max(0, ...membersOf(attribute).map((label) => MEMBER_LINK + 2 * radiusOf(label, SMALL_SIZE)));

const sum = (numbers: number[]): number => numbers.reduce((all, number) => all + number, 0);

function Label({ x, y, size = FONT_SIZE, children }: { x: number; y: number; size?: number; children: string }): VNode {
  return (
    <text x={x} y={y} dy="0.35em" font-size={size} fill="currentColor" stroke="none" unicode-bidi="plaintext">
      {children}
    </text>
  );
}

interface BranchProps {
  attribute: EditorAttribute;
  has: string;
  /** -1 on the left and 1 on the right. */
  side: number;
  /** Where the line leaves the rectangle, and the height of the oval. */
  from: [number, number];
  y: number;
}

function Branch({ attribute, has, side, from: [fromX, fromY], y }: BranchProps): VNode {
  const radius = radiusOf(attribute.label, FONT_SIZE);
  const at = (distance: number): number => fromX + side * distance;
  const outer = LINK + 2 * radius;
  const members = membersOf(attribute);
  return (
    <g class="object-set">
      <path
        d={`M${fromX} ${fromY}C${at(35)} ${fromY} ${at(25)} ${y} ${at(65)} ${y}H${at(LINK)}`}
        stroke-opacity="0.55"
      />
      <Label x={at(LINK - 44)} y={y - 10} size={SMALL_SIZE}>
        {constraintText(attribute.cardinality)}
      </Label>
      <Label x={at(LINK - 50)} y={y + 11} size={SMALL_SIZE}>
        {has}
      </Label>
      <path d={`M${at(LINK - 16)} ${y + 7}v8l${side * 7} -4z`} fill="currentColor" stroke="none" />
      <ellipse cx={at(LINK + radius)} cy={y} rx={radius} ry="20" stroke-dasharray="6 3" />
      {attribute.many && <ellipse cx={at(LINK + radius)} cy={y} rx={radius - 4} ry="16" stroke-dasharray="6 3" />}
      <Label x={at(LINK + radius)} y={y}>
        {attribute.label}
      </Label>
      {members.map((label, index) => {
        const [size, memberY] = [radiusOf(label, SMALL_SIZE), y + (index - (members.length - 1) / 2) * MEMBER_ROW];
        return (
          <g key={label}>
            <path d={`M${at(outer)} ${y}L${at(outer + MEMBER_LINK)} ${memberY}`} stroke-opacity="0.55" />
            <ellipse cx={at(outer + MEMBER_LINK + size)} cy={memberY} rx={size} ry="13" stroke-dasharray="1 3" />
            <Label x={at(outer + MEMBER_LINK + size)} y={memberY} size={SMALL_SIZE}>
              {label}
            </Label>
          </g>
        );
      })}
    </g>
  );
}

export function Diagram({ model, language, has }: { model: DomainModel; language: string; has: string }): VNode {
  const { attributes, label } = model;
  const heights = attributes.map(heightOf);
  const split = heights.findIndex((_, index) => sum(heights.slice(0, index + 1)) >= sum(heights) / 2) + 1;
  const sides = [attributes.slice(0, split), attributes.slice(split)];
  const half = radiusOf(label, FONT_SIZE + 2);
  const [left, right] = sides.map((side) => half + LINK + Math.max(0, ...side.map(widthOf)) + MARGIN);
  const height = Math.max(...sides.map((side) => sum(side.map(heightOf)))) + 2 * MARGIN;
  return (
    <svg
      class="diagram"
      role="img"
      aria-label={`${label} ${has}: ${attributes.map((attribute) => attribute.label).join(', ')}`}
      lang={language}
      viewBox={`${-left} ${-height / 2} ${left + right} ${height}`}
      width={left + right}
      height={height}
      fill="none"
      stroke="currentColor"
      stroke-width="1.2"
      stroke-linecap="round"
      font-family="sans-serif"
      text-anchor="middle"
    >
      {sides.flatMap((side, isRight) =>
        side.map((attribute, index) => {
          const above = sum(side.slice(0, index).map(heightOf)) + heightOf(attribute) / 2;
          const y = above - sum(side.map(heightOf)) / 2;
          const sign = isRight ? 1 : -1;
          return (
            <Branch
              key={attribute.name}
              attribute={attribute}
              has={has}
              side={sign}
              from={[sign * half, (44 * y) / height]}
              y={y}
            />
          );
        }),
      )}
      <rect x={-half} y="-26" width={2 * half} height="52" stroke-width="2" />
      <g font-weight="bold">
        <Label x={0} y={0} size={FONT_SIZE + 2}>
          {label}
        </Label>
      </g>
    </svg>
  );
}
