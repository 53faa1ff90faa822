"""What a chart maker adds to empty water."""

from functools import cache

from scenes.kit.drawing import Drawing, Pen, ring

SEPIA, RED, IVORY = "#513f27", "#b5432f", "#fbf2dc"


@cache
def compass() -> Drawing:
    pen, centre = Pen(weight=0.6, wobble=0), (50, 55)
    for radius in (31, 27.5):
        pen.dot(centre, radius, "none", SEPIA)
    for outer, inner in zip(ring(centre, 31, 31, 32), ring(centre, 27.5, 27.5, 32), strict=True):
        pen.line([outer, inner], SEPIA, 0.8)
    for rays, turn, reach, colour in ((8, 0.5, 24, "#7ea8a5"), (4, 0.5, 32, SEPIA), (4, 0, 44, RED)):
        for ray in range(rays):
            with pen.moved(*centre, angle=360 * (ray + turn) / rays):
                pen.shape([(0, 0), (0, -reach), (reach / 8, -reach / 8)], colour, SEPIA)
                pen.shape([(0, 0), (0, -reach), (-reach / 8, -reach / 8)], IVORY, SEPIA)
    pen.dot(centre, 2, "#e1b45d", SEPIA)
    pen.path("M47 9V1l6 8V1", ink=SEPIA, weight=2)
    return pen.drawing()


@cache
def serpent() -> Drawing:
    pen, scales = Pen(weight=0.9), "#6f9f8c"
    for x, height in ((22, 15), (46, 19)):
        coil = f"M{x - 10} 40q0 {-height} 10 {-height}t10 {height}h-6q0 {7 - height} -4 {7 - height}t-4 {height - 7}Z"
        pen.path(coil, pen.lit(scales), SEPIA)
    pen.path("M3 40Q5 33 1 27Q10 31 8 40Z", scales, SEPIA)
    pen.path("M66 13l-5 -3l6 -1l-2 -5l6 2l2 -5l3 6Z", RED, SEPIA, 0.7)
    pen.path("M63 40Q68 30 65 20Q64 6 78 7L91 11L82 14L88 19L76 17Q72 17 73 24Q75 33 72 40Z", pen.lit(scales), SEPIA)
    pen.dot((77, 11), 1.2, SEPIA)
    pen.path("M0 41q4 -3 8 0t8 0t8 0t8 0t8 0t8 0t8 0t8 0t8 0t8 0", ink="#f2fbf8", weight=1.4)
    return pen.drawing(94, 46)


@cache
def whale() -> Drawing:
    pen = Pen(weight=0.9)
    pen.path("M62 18Q61 7 53 6M62 18V3M62 18Q63 7 71 6", ink="#f2fbf8", weight=1.8)
    body = "M22 40Q15 35 13 26Q5 25 3 17Q11 17 15 21Q18 15 26 16Q25 23 19 26Q23 33 33 31Q48 18 66 19Q84 21 84 40Z"
    pen.path(body, pen.lit("#6f8c9c"), SEPIA)
    pen.path("M83 35q-9 3 -15 0M69 29v.1", ink=SEPIA, weight=1.3)
    pen.path("M10 41q4 -3 8 0t8 0t8 0t8 0t8 0t8 0t8 0t8 0t8 0t8 0", ink="#f2fbf8", weight=1.4)
    return pen.drawing(94, 46)
