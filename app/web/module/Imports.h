// The functions that the module calls on the page. app/web/page/module.mjs provides them. Texts are UTF-8. A result
// that is not a number is pushed onto the stack in Values.h.
#pragma once

#include <cstdint>

extern "C" {

double pageMilliseconds();
void pageNotice(const char *text);

/// Pushes the list of texts that is stored under a key.
void pageRead(const char *key);
/// `texts` is a JSON list. An empty one removes the key.
void pageWrite(const char *key, const char *texts);
void pageAddReplay(const char *name, const char *text);
void pageRemoveReplay(const char *name);
/// Unpacking takes a moment, so the page answers later, by calling `watchReplay`.
void pageFetchReplay(const char *name);

// Each of these four pushes a text. `meaning` may be empty, and `count` may be negative.
void pageTranslate(const char *source, const char *meaning, int count);
void pageDecimalMark();
void pageShortestDecimal(double value);
void pageCapitals(const char *text);
/// The text's width, in units of a capital letter's height.
double pageTextWidth(const char *text);

/// Each pixel is four bytes: red, green, blue and alpha. `left` and `top` are in CSS pixels from the centre of the area
/// for the picture. `pixelSize` is the side of one pixel in CSS pixels.
void pageShowPixels(const void *pixels, int width, int height, double left, double top, double pixelSize);
/// `x` and `y` are the left end of the baseline, and `height` is the height of a capital, all in the canvas's pixels.
/// The colour is 0xAARRGGBB.
void pageShowCaption(const char *text, double x, double y, double height, std::uint32_t colour);
}
