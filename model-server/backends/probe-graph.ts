// Field numbers are those of onnx.proto.
const FLOAT = 1;
const INT64 = 7;
const INTEGER_ATTRIBUTE = 2;
const IR_VERSION = 8;
const OPSET = 17;

function varint(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varint(value >>> 7)];
}
const integer = (field: number, value: number) => [...varint(field << 3), ...varint(value)];
function nested(field: number, ...parts: number[][]): number[] {
  const bytes = parts.flat();
  return [(field << 3) | 2, ...varint(bytes.length), ...bytes];
}
const text = (field: number, value: string) => nested(field, [...new TextEncoder().encode(value)]);
const tensor = (field: number, name: string, type: number) =>
  nested(field, text(1, name), nested(2, nested(1, integer(1, type))));

function modelFromXToY(nodes: number[][], xType: number): Uint8Array {
  const graph = nested(7, ...nodes, text(2, "probe"), tensor(11, "x", xType), tensor(12, "y", FLOAT));
  return Uint8Array.from([...integer(1, IR_VERSION), ...graph, ...nested(8, integer(2, OPSET))]);
}

/** An ONNX graph of y = x·x·…·x, with which a backend is tried before any weights are downloaded. */
export function matrixPowerGraph(multiplications: number): Uint8Array {
  const nameOf = (step: number) => (step === 0 ? "x" : step === multiplications ? "y" : `x${step}`);
  const nodes = Array.from({ length: multiplications }, (_, step) =>
    nested(1, text(1, nameOf(step)), text(1, "x"), text(2, nameOf(step + 1)), text(4, "MatMul")),
  );
  return modelFromXToY(nodes, FLOAT);
}

/** An ONNX graph that casts x from int64 to float32. */
export function castGraph(): Uint8Array {
  const toFloat = nested(5, text(1, "to"), integer(3, FLOAT), integer(20, INTEGER_ATTRIBUTE));
  return modelFromXToY([nested(1, text(1, "x"), text(2, "y"), text(4, "Cast"), toFloat)], INT64);
}
