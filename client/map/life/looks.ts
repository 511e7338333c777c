import { type Look, square } from "../marks/mark.ts";
import { type Brush, INK } from "../paint/brush.ts";

const look = (key: string, half: number, paint: (brush: Brush) => void): Look => ({
  key,
  box: square(half),
  legible: false,
  paint,
});

export const CREST = look("crest", 14, (brush) => {
  brush.line("M-11 2.5Q0 5 11 2.5", "#0c3c6433", 2.4);
  brush.line("M-12 1Q-7 1 -5 -3Q0 3 5 -3Q7 1 12 1", "#f2fcfc", 1.3);
});

/** It faces right, the way that it rolls. */
export const BREAKER = look("breaker", 20, (brush) => {
  brush.line("M-3 -15Q1 0 -3 15", "#ffffff30", 6);
  brush.line("M-1 -17Q3 -9 1.5 -3T1.5 7T-1 17", "#fbfffa", 1.4);
});

export const RIPPLE = look("ripple", 12, (brush) => {
  brush.line("M-10 0C-4 -2.5 2 2.5 8 0M-4 4C0 2.5 4 5.5 10 4", "#ffffff", 1.1);
});

export const PUFF = look("puff", 10, (brush) => {
  brush.haze(1, 1, 9, 8, "#6c6874", 0.5);
  brush.haze(-0.5, -0.5, 8, 7, "#fffdf8", 1);
});

export const EMBER = look("ember", 14, (brush) => {
  brush.haze(0, 0, 13, 10, "#ffb030", 0.6);
  brush.fill("M0 3q-3.6 -1.5 0 -8q3.6 6.5 0 8", "#ffd45a");
});

export const GLINT = look("glint", 10, (brush) => {
  brush.haze(0, 0, 7, 7, "#ffe9a0", 0.8);
  brush.fill("M0 -9Q1 -1 9 0Q1 1 0 9Q-1 1 -9 0Q-1 -1 0 -9", "#fffef2");
});

const bird = (key: string, colour: string, edge: string) =>
  look(key, 8, (brush) => {
    const wings = "M-6 -2.5Q-2.5 -4.5 0 0Q2.5 -4.5 6 -2.5";
    brush.line(wings, edge, 2.4);
    brush.line(wings, colour, 1.3);
  });

export const GULL = bird("gull", "#ffffff", "#1c3c5855");
export const ROOK = bird("rook", "#241c20", "#f4f0d055");

/** Someone standing on the origin. */
export const folk = (tunic: string, isArmed = false): Look =>
  look(`folk ${tunic} ${isArmed}`, 14, (brush) => {
    brush.oval(0.8, 0, 3, 1.1, "#2a1c0c55");
    if (isArmed) brush.line("M2.6 -0.5L3.2 -12", INK, 0.7);
    brush.line("M-0.8 0V-2M0.8 0V-2", INK, 0.9);
    brush.fill("M-2 -1.8L-1.4 -6H1.4L2 -1.8Z", tunic, INK, 0.6);
    brush.disc(0, -7.3, 1.5, "#e8b98a", INK, 0.6);
  });
