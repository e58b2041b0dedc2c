#pragma once

class QBoxLayout;
class QVBoxLayout;
class QWidget;

namespace gatehouse {

/// A column without margins or gaps.
QVBoxLayout *flushColumn(QWidget *parent = nullptr);

/// Adds to `outer` a column that is centred and at most `width` wide, and returns it.
QVBoxLayout *addCenteredColumn(QBoxLayout &outer, int width);

} // namespace gatehouse
