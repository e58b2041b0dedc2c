#pragma once

#include "models/Result.h"

namespace gatehouse {

/// Blocking. What `llama-server` is to run, from what a person typed or pasted: the absolute path of a GGUF file, or
/// the name of a model on Hugging Face, as `owner/model` or `owner/model:quantisation`.
Result<QString> parseLlamaSource(const QString &typed);

inline bool isModelFile(const QString &source)
{
    return source.startsWith(u'/');
}

/// Blocking. How much of that model is in llama.cpp's unfinished downloads. It prints its progress only on a terminal.
qint64 bytesDownloaded(const QString &name);

} // namespace gatehouse
