#pragma once

#include <QAbstractButton>

class QMenu;

namespace gatehouse {

/// Names a file's encoding. While enabled, it opens a menu for correcting it.
class EncodingChip : public QAbstractButton {
    Q_OBJECT

public:
    explicit EncodingChip(QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void chosen(const QByteArray &encoding, bool wholeProject);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void openMenu();
    void addChoices(QMenu &menu, bool wholeProject);
};

} // namespace gatehouse
