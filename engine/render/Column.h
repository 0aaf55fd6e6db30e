#pragma once

#include "engine/render/Page.h"

namespace sw {

/// Lays lines out downwards from the top of a page, around what covers it. A line with no room is left out.
class Column
{
public:
    /// It lies between two shares of the page's width, and its alignment says which side its lines keep to.
    Column(Page &page, Align align, double from, double to);

    Page &page() const { return m_page; }
    /// Whether it has come so far down that it takes no more.
    bool isFull() const;

    void line(const std::string &text, double height = 14, double opacity = 0.85);
    /// A named bar, filled by a share from 0 to 1.
    void bar(const std::string &name, double share);
    /// So many copies of a picture in a row, or one and their number.
    void icons(std::span<const FlatPath> picture, int count);

private:
    /// The room for the next line, if it is this high.
    Box spanOf(double height) const;
    /// The part of a span that something of this width takes, after an inset from the column's side.
    Box partOf(const Box &span, double inset, double width) const;

    Page &m_page;
    Align m_align;
    double m_top;
    double m_left;
    double m_right;
};

} // namespace sw
