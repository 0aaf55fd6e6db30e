// What the module asks of the page. app/web/page/module.mjs provides these. Texts are UTF-8, and a function that has
// an answer which is not a number pushes it onto the stack of Values.h.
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

// Each pushes a text. `meaning` may be empty, and `count` negative.
void pageTranslate(const char *source, const char *meaning, int count);
void pageDecimalMark();
void pageShortestDecimal(double value);
void pageCapitals(const char *text);
/// In heights of a capital.
double pageTextWidth(const char *text);

/// The bytes are red, green, blue and alpha. Their top left corner is in CSS pixels from the centre of the picture's
/// room, and `pixelSize` is the CSS pixels that one of them takes.
void pageShowPixels(const void *pixels, int width, int height, double left, double top, double pixelSize);
/// The left end of its baseline and the height of its capitals are in pixels. The colour is 0xAARRGGBB.
void pageShowCaption(const char *text, double x, double y, double height, std::uint32_t colour);
}
