#pragma once

#include "models/Message.h"
#include "services/config/Config.h"

namespace gatehouse {

/// What a model's tokens cost.
struct Tariff {
    Price price;
    qint64 longAbove = 0; ///< If set, a request with a longer prompt costs more, by these factors.
    double longInputFactor = 1;
    double longOutputFactor = 1;

    /// In US dollars. The sum of several requests tells nothing of their lengths, so they count as short.
    double costOf(const Usage &usage, bool isOneRequest) const;
};

/// For `provider:model`: the user's prices, over those in resources/models/prices.toml. Nothing if they are unknown.
std::optional<Tariff> findTariff(const QString &spec, const Config &config);

struct PriceSource {
    QString name;
    QString date; ///< As YYYY-MM-DD.
};

PriceSource priceSource();

/// As "$12.34", and with more places for a small sum, which is never shown as zero.
QString formatDollars(double dollars);

/// As typed: a sum above zero, with or without its sign.
Result<double> parseDollars(const QString &typed);

} // namespace gatehouse
