#include "engine/formats/svg/SvgRenderer.h"

#include <cairo-svg.h>
#include <librsvg/rsvg.h>

#include <memory>
#include <optional>

namespace sw {
namespace {

constexpr double cssDpi = 96;
/// In pixels, for a drawing that states no page.
constexpr double usualPageSide = 1'000;
/// The pixels that a view box may be given. Within this range one of its units is one pixel.
constexpr double leastPageSide = 64;
constexpr double mostPageSide = 16'384;
/// The pixels across all that is drawn. Cairo rounds to 1/256 of a pixel, so this keeps seven digits.
constexpr double fineSide = 65'536;
/// FreeType makes no letters of more than 65,535 pixels.
constexpr double sideWithText = 4'096;

template <class T, auto release>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(release), release>>;

/// librsvg measures a drawing at its own size, whatever the viewport, so that size is the one to draw it at.
std::optional<Vec> pageSizeOf(RsvgHandle *handle)
{
    Vec size(0, 0);
    if (!rsvg_handle_get_intrinsic_size_in_pixels(handle, &size.x, &size.y)) {
        gboolean hasViewBox = FALSE;
        RsvgRectangle viewBox{};
        rsvg_handle_get_intrinsic_dimensions(handle, nullptr, nullptr, nullptr, nullptr, &hasViewBox, &viewBox);
        if (!hasViewBox)
            return {};
        const double side = std::max(viewBox.width, viewBox.height);
        size = Vec(viewBox.width, viewBox.height) / side * std::clamp(side, leastPageSide, mostPageSide);
    }
    return size.x > 0 && size.y > 0 && std::isfinite(size.x + size.y) ? std::optional(size) : std::nullopt;
}

cairo_status_t append(void *bytes, const unsigned char *data, unsigned length)
{
    static_cast<QByteArray *>(bytes)->append(reinterpret_cast<const char *>(data), length);
    return CAIRO_STATUS_SUCCESS;
}

RenderedSvg render(const QByteArray &xml, GError **error)
{
    // With no base address, librsvg opens no file. Its own limit on an attribute's length is below ours.
    const Owned<GInputStream, g_object_unref> stream(
        g_memory_input_stream_new_from_data(xml.constData(), xml.size(), nullptr));
    const Owned<RsvgHandle, g_object_unref> handle(
        rsvg_handle_new_from_stream_sync(stream.get(), nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, error));
    if (!handle)
        return {};
    rsvg_handle_set_dpi(handle.get(), cssDpi);

    const std::optional<Vec> stated = pageSizeOf(handle.get());
    const Vec page = stated.value_or(Vec(usualPageSide));
    const RsvgRectangle viewport{0, 0, page.x, page.y};
    RsvgRectangle ink{};
    if (!rsvg_handle_get_geometry_for_layer(handle.get(), nullptr, &viewport, &ink, nullptr, error))
        return {};
    const double side = std::max(ink.width, ink.height);
    if (!std::isnormal(side) || !std::isfinite(ink.x + ink.y))
        return {};
    // The margin allows for the rounding of that measurement.
    const double margin = side / 8 + 1.0 / 64;
    const double surfaceSide = xml.contains("<text") ? sideWithText : fineSide;
    const double scale = surfaceSide / (side + 2 * margin);
    const Vec origin = (margin - Vec(ink.x, ink.y)) * scale;

    RenderedSvg rendered{.page = {origin, origin + page * scale}, .statesPage = stated.has_value()};
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_svg_surface_create_for_stream(append, &rendered.xml, surfaceSide, surfaceSide));
    // Whatever Cairo cannot write as paths it paints into a picture, which at this size must be coarse.
    cairo_surface_set_fallback_resolution(surface.get(), 0.1, 0.1);
    // The surface magnifies, and not the context, since Pango applies a context's scale twice to a font's size.
    cairo_surface_set_device_scale(surface.get(), scale, scale);
    const Owned<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
    // Cairo keeps the union of all that is painted, in quadratic time unless that is one rectangle from the start.
    cairo_paint(context.get());
    cairo_translate(context.get(), origin.x / scale, origin.y / scale);
    rsvg_handle_render_document(handle.get(), context.get(), &viewport, error);
    cairo_surface_finish(surface.get());
    return rendered;
}

} // namespace

RenderedSvg renderSvg(const QByteArray &xml, Problems &problems)
{
    GError *error = nullptr;
    RenderedSvg rendered = render(xml, &error);
    if (const Owned<GError, g_error_free> failure{error})
        problems.push_back({problem::unreadable, {}, {QByteArray(failure->message).trimmed().toStdString()}});
    return rendered;
}

} // namespace sw
