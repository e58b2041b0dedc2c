#pragma once

#include <QByteArray>

namespace gatehouse {

/// A tool's JSON Schema, however odd or broken, in the small subset of OpenAPI that Gemini and Ollama take. References
/// are written out, and what the subset cannot say is dropped or put in words. The result always describes an object.
QByteArray plainSchema(const QByteArray &schema);

} // namespace gatehouse
