#pragma once

#include "ui/theme/Theme.h"

#include <QPushButton>

namespace gatehouse {

/// A button that is never a dialog's default. Its text is literal: "&" marks no mnemonic. With a menu set, it shows a
/// chevron; with an icon and no text, it is square and needs an accessible name.
class Button : public QPushButton {
    Q_OBJECT

public:
    enum class Kind { Primary, Normal, Danger, Flat, Link };

    explicit Button(const QString &text, Kind kind = Kind::Normal, QWidget *parent = nullptr);

    /// A flat, square button. The label becomes its tooltip and its accessible name.
    static Button *withIcon(const QString &iconName, const QString &label, QWidget *parent = nullptr);

    /// Hides QPushButton's, which would turn "&" into a shortcut. Also sets the accessible name.
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): on purpose
    void setText(const QString &text);
    void setKind(Kind kind);
    /// Shown in small type after the text, such as "Ctrl+R". It binds no key.
    void setKeyHint(const QString &hint);
    /// Shows the chevron of a menu on a button that opens something else.
    void setDropsDown(bool dropsDown);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] int contentWidth() const;
    [[nodiscard]] int padding() const;
    [[nodiscard]] bool hasChevron() const;
    [[nodiscard]] ColorToken ink() const;
    void paintFace(QPainter &painter) const;

    Kind m_kind;
    QString m_keyHint;
    bool m_dropsDown = false;
};

} // namespace gatehouse
