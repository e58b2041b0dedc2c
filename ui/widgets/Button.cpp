#include "ui/widgets/Button.h"

#include "ui/theme/Icons.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Label.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

namespace gatehouse {

namespace {

constexpr int ButtonGap = 6;

QFont keyHintFont()
{
    QFont hint = font(FontRole::Note);
    hint.setPixelSize(11);
    hint.setWeight(QFont::Medium);
    return hint;
}

QFont buttonFont(Button::Kind kind)
{
    QFont face = font(FontRole::Body);
    if (kind != Button::Kind::Flat && kind != Button::Kind::Link)
        face.setWeight(kind == Button::Kind::Primary ? QFont::DemiBold : QFont::Medium);
    return face;
}

} // namespace

Button::Button(const QString &text, Kind kind, QWidget *parent) : QPushButton(parent), m_kind(kind)
{
    setText(text);
    setKind(kind);
    setAutoDefault(false);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

Button *Button::withIcon(const QString &iconName, const QString &label, QWidget *parent)
{
    auto *button = new Button({}, Kind::Flat, parent);
    button->setIcon(gatehouse::icon(iconName));
    button->setAccessibleName(label);
    button->setToolTip(plainToolTip(label));
    return button;
}

void Button::setText(const QString &text)
{
    QPushButton::setText(QString(text).replace(u'&', QLatin1String("&&")));
    setAccessibleName(text);
}

void Button::setKind(Kind kind)
{
    m_kind = kind;
    setFont(buttonFont(kind));
    updateGeometry();
    update();
}

void Button::setKeyHint(const QString &hint)
{
    m_keyHint = hint;
    updateGeometry();
    update();
}

void Button::setDropsDown(bool dropsDown)
{
    m_dropsDown = dropsDown;
    updateGeometry();
    update();
}

QSize Button::sizeHint() const
{
    const int height = std::max(Size::Control, fontMetrics().height() + Space::Item);
    return {text().isEmpty() ? height : contentWidth() + (2 * padding()), height};
}

QSize Button::minimumSizeHint() const
{
    return sizeHint();
}

int Button::contentWidth() const
{
    if (text().isEmpty())
        return Size::Icon;
    int width = fontMetrics().size(Qt::TextShowMnemonic, text()).width();
    if (!icon().isNull())
        width += Size::Icon + ButtonGap;
    if (!m_keyHint.isEmpty())
        width += ButtonGap + QFontMetrics(keyHintFont()).horizontalAdvance(m_keyHint);
    return hasChevron() ? width + Size::Icon : width;
}

int Button::padding() const
{
    if (m_kind == Kind::Link)
        return Space::Tight;
    return m_kind == Kind::Flat ? Space::Item : Space::Inset;
}

bool Button::hasChevron() const
{
    return !text().isEmpty() && (m_dropsDown || menu() != nullptr);
}

ColorToken Button::ink() const
{
    if (!isEnabled())
        return &Theme::muted;
    switch (m_kind) {
    case Kind::Primary:
        return &Theme::onAccent;
    case Kind::Danger:
        return &Theme::bad;
    case Kind::Link:
        return &Theme::accent;
    case Kind::Flat:
        return underMouse() || isChecked() ? &Theme::text : &Theme::muted;
    case Kind::Normal:
        break;
    }
    return &Theme::text;
}

void Button::paintFace(QPainter &painter) const
{
    const Theme &colors = theme();
    const bool hovered = isEnabled() && underMouse();
    QColor fill = hovered ? hoverWash() : QColor();
    QColor outline = m_kind == Kind::Flat || m_kind == Kind::Link ? QColor() : colors.line;
    if (m_kind == Kind::Primary) {
        const float lift = hovered ? 0.12F : 0.0F;
        fill = isEnabled() ? mix(colors.accent, colors.text, isDown() ? 0.24F : lift) : colors.line;
        outline = QColor();
    } else if (isDown() || isChecked()) {
        fill = colors.selected;
    }
    if (showsFocusRing(*this))
        outline = m_kind == Kind::Primary ? colors.text : colors.accent;
    paintBox(painter, rect(), Radius::Control, fill, outline);
}

void Button::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintFace(painter);

    int x = (width() - contentWidth()) / 2;
    const auto next = [this, &x](int size, int gap) {
        const QRect part(x, 0, size, height());
        x += size + gap;
        return QStyle::visualRect(layoutDirection(), rect(), part);
    };
    if (!icon().isNull())
        icon().paint(&painter, next(Size::Icon, ButtonGap), Qt::AlignCenter,
                     isEnabled() ? QIcon::Normal : QIcon::Disabled);
    painter.setPen(theme().*ink());
    painter.drawText(next(fontMetrics().size(Qt::TextShowMnemonic, text()).width(), 0),
                     Qt::AlignCenter | Qt::TextHideMnemonic | Qt::TextDontClip, text());
    if (!m_keyHint.isEmpty()) {
        x += ButtonGap;
        painter.setFont(keyHintFont());
        const bool onAccent = m_kind == Kind::Primary && isEnabled();
        painter.setPen(onAccent ? theme().onAccent : theme().muted);
        painter.drawText(next(painter.fontMetrics().horizontalAdvance(m_keyHint), 0),
                         Qt::AlignCenter | Qt::TextDontClip, m_keyHint);
    }
    if (hasChevron()) {
        x += 2;
        gatehouse::icon(QStringLiteral("chevron-down"), ink()).paint(&painter, next(Size::Icon, 0));
    }
}

void Button::keyPressEvent(QKeyEvent *event)
{
    // QPushButton leaves Enter to a dialog's default button, and there is none.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isPlain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (isEnter && isPlain && !event->isAutoRepeat())
        click();
    else
        QPushButton::keyPressEvent(event);
}

} // namespace gatehouse
