#pragma once

#include "ui/transcript/TextRun.h"

#include <QIcon>
#include <QRegion>

#include <vector>

namespace gatehouse::transcript {

/// Something on a sheet that can be clicked, or reached by the keyboard.
struct Spot {
    enum class Kind { Toggle, Link, File, Diff, Review, Overrule, AllowHost, Copy, CopyCode, Rewind, Output };

    Kind kind = Kind::Toggle;
    QRegion area;
    QString target; ///< The address, the path, the digest, the text to copy, or two names and a space between.
    QString label;  ///< What using it does.
};

struct Box {
    QRectF rect;
    ColorToken fill = nullptr;
    ColorToken outline = nullptr;
    Qt::Edges open; ///< Where it goes on in the next sheet, with no corner and no line.
    int radius = Radius::Card;
};

/// One block of the transcript, laid out at one width in the current theme: its text, its shapes and its spots.
class Sheet {
public:
    /// A sheet of no width lays nothing out and only gathers its text, which is the same at every width.
    explicit Sheet(int width = 0) : m_width(width) {}

    int width() const { return m_width; }
    bool isLaidOut() const { return m_width > 0; }
    int height() const { return m_height; }
    /// The empty space above its content.
    int gap() const { return m_gap; }
    void setExtent(int gap, qreal bottom);

    /// `separator` sets it off from the text before it, in a copy. Returns the bounds of the text.
    QRectF addText(const StyledText &text, const TextLook &look, QPointF origin, qreal width,
                   const QString &separator = QStringLiteral("\n"));
    /// Text that cannot be selected.
    QRectF addCaption(const QString &text, const TextLook &look, QPointF origin, qreal width);
    void addBox(const Box &box) { m_boxes.append(box); }
    void addHairline(qreal left, qreal right, qreal y);
    void addIcon(const QString &name, QPointF centre, ColorToken tint = &Theme::muted);
    /// `picture` is in Base64.
    void addPicture(const QString &picture, const QRect &rect) { m_pictures.append({picture, rect}); }
    /// A later spot lies on top of an earlier one.
    void addSpot(Spot spot) { m_spots.append(std::move(spot)); }
    /// The width that a text would take on one line.
    qreal naturalWidth(const StyledText &text, FontRole role) const;

    int length() const { return static_cast<int>(m_text.size()); }
    QString text(TextRange range) const;
    QString text() const { return text({0, length()}); }
    int offsetAt(QPointF point) const;
    TextRange wordAt(int offset) const;
    TextRange lineAt(int offset) const;
    /// Every place that has these words, in any case.
    QList<TextRange> find(const QString &words) const;
    QRect boundsOf(TextRange range) const;

    const QList<Spot> &spots() const { return m_spots; }
    /// Its index, or -1.
    int spotAt(QPoint point) const;

    void paint(QPainter &painter, TextRange selection, const QRectF &exposed) const;

private:
    struct PlacedRun {
        TextRun run;
        TextRange range;
    };
    struct PlacedIcon {
        QIcon icon;
        QRect rect;
    };

    int m_width;
    int m_height = 0;
    int m_gap = 0;
    QString m_text;
    QList<int> m_padding; ///< Offsets in the text that a copy leaves out, in order.
    std::vector<PlacedRun> m_runs;
    std::vector<TextRun> m_captions;
    QList<Box> m_boxes;
    QList<PlacedIcon> m_icons;
    QList<std::pair<QString, QRect>> m_pictures;
    QList<Spot> m_spots;
};

} // namespace gatehouse::transcript
