#pragma once
#include <inkmine/display/canvas.hpp>
#include <inkmine/display/dither.hpp>

// Every shape draws the pen's pattern in the pen's mode, draws each of its pixels once, and colours only the
// cells that hold one. A filled shape includes its outline. Any coordinates are safe, and the cost follows
// the visible part.
namespace inkmine {

void draw_pixel(Canvas& canvas, Point at, const Pen& pen = {});

/// Includes both ends, and is the same whichever comes first.
void draw_line(Canvas& canvas, Point from, Point to, const Pen& pen = {});

/// The outline lies just inside `box`.
void draw_rect(Canvas& canvas, Rect box, const Pen& pen = {});
void fill_rect(Canvas& canvas, Rect box, const Pen& pen = {});

/// `2 * radius + 1` pixels across. A negative radius draws nothing.
void draw_circle(Canvas& canvas, Point centre, int radius, const Pen& pen = {});
void fill_circle(Canvas& canvas, Point centre, int radius, const Pen& pen = {});

/// Touches all four sides of `box`, however thin that is.
void draw_ellipse(Canvas& canvas, Rect box, const Pen& pen = {});
void fill_ellipse(Canvas& canvas, Rect box, const Pen& pen = {});

/// The outline is the three lines between the corners.
void draw_triangle(Canvas& canvas, Point a, Point b, Point c, const Pen& pen = {});
void fill_triangle(Canvas& canvas, Point a, Point b, Point c, const Pen& pen = {});

}  // namespace inkmine
