#pragma once

#include "engine/render/Page.h"

namespace sw {

/// Lays out lines of text downwards from the top of a page, avoiding the shell's buttons. A line that does not fit is
/// left out.
class Column
{
public:
    /// `from` and `to` are the column's left and right edges, as shares of the page's width.
    Column(Page &page, Align align, double from, double to);

    Page &page() const { return m_page; }
    /// Whether the column has reached so far down the page that it takes no more lines.
    bool isFull() const;

    void line(const std::string &text, double height = 14, double opacity = 0.85);
    /// A named bar, filled by a share from 0 to 1.
    void bar(const std::string &name, double share);
    /// Draws `count` copies of a picture in a row. If there are too many, it draws one copy and the number.
    void icons(std::span<const FlatPath> picture, int count);

private:
    /// The box that is available for the next line, given that line's height.
    Box spanOf(double height) const;
    /// The part of `span` that an item of this width takes, when it is `inset` from the side that the column is aligned
    /// to.
    Box partOf(const Box &span, double inset, double width) const;

    Page &m_page;
    Align m_align;
    double m_top;
    double m_left;
    double m_right;
};

} // namespace sw
