const shape = (kind, colour, filled, x1, y1, x2, y2) => ({ kind, colour, filled, x1, y1, x2, y2 });

export const FACE = {
  shapes: [
    shape('circle', 'green', true, 5, 5, 95, 95),
    shape('circle', 'white', true, 30, 30, 35, 45),
    shape('circle', 'white', true, 65, 30, 70, 45),
    shape('line', 'red', false, 30, 70, 70, 70),
  ],
};
