#pragma once

#include <QIconEngine>

namespace sw {

/// Draws an SVG file as an icon of any size. Qt's own engine for that is a plugin, which a system may lack.
class SvgIconEngine : public QIconEngine
{
public:
    explicit SvgIconEngine(QString path) : m_path(std::move(path)) {}

    QIconEngine *clone() const override { return new SvgIconEngine(m_path); }
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override;
    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override;

private:
    QString m_path;
};

} // namespace sw
