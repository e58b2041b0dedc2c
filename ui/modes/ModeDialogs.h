#pragma once

class QDialog;
class QWidget;

// Each opens a modal dialog that deletes itself. Enter and Esc both cancel.

namespace gatehouse {

QDialog *openAutoOptIn(QWidget &parent);
/// Going ahead takes a tick as well.
QDialog *openYoloAcknowledgement(QWidget &parent);
/// For someone who has acknowledged YOLO before.
QDialog *openYoloConfirmation(QWidget &parent);

} // namespace gatehouse
