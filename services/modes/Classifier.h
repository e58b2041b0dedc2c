#pragma once

#include "services/gate/Classify.h"
#include "services/llm/Connect.h"

namespace gatehouse {

/// Auto's classifier: one request for one batch. It keeps no state, and connects on the thread that calls it.
class Classifier {
public:
    /// `flag` is what `--auto-classifier-model` gave.
    Classifier(Config config, ModelChoice main, std::optional<QString> flag, ProgressSink progress);

    Classification operator()(const ClassifierCase &question, std::stop_token stop) const;

private:
    ModelChoice modelFor(const ClassifierCase &question) const;

    Config m_config;
    ModelChoice m_main;
    std::optional<QString> m_flag;
    ProgressSink m_progress;
};

/// `/auto model`, then the flag, then the environment or the file. Empty for the thread's own model.
QString classifierSpec(const std::optional<QString> &chosen, const std::optional<QString> &flag, const Config &config);

} // namespace gatehouse
