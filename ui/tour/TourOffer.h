#pragma once

class QWidget;

namespace gatehouse {

/// A card that says what the tour is, with the button that opens it.
QWidget *createTourOffer();

} // namespace gatehouse
