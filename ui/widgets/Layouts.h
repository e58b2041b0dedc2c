#pragma once

#include <QList>
#include <QSize>

class QBoxLayout;
class QVBoxLayout;
class QWidget;

namespace gatehouse {

/// A column without margins or gaps.
QVBoxLayout *flushColumn(QWidget *parent = nullptr);

/// Adds to `outer` a column that is centred and at most `width` wide, and returns it.
QVBoxLayout *addCenteredColumn(QBoxLayout &outer, int width);

/// A column of banners, which has a margin only while there is one to put it around.
QVBoxLayout *bannerColumn(const QList<QWidget *> &banners);

/// What a title bar and borders may take. Their true size is not known until the window is shown.
QSize windowFrame();
/// Gives a window that size, or as much of it as the screen has room for.
void resizeWithinScreen(QWidget &window, QSize wanted);

} // namespace gatehouse
