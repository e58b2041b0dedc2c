#include "services/cost/Prices.h"

#include "models/Tr.h"
#include "services/base/Folders.h"
#include "services/base/Json.h"
#include "services/config/Toml.h"

#include <QRegularExpression>

#include <cmath>

namespace gatehouse {
namespace {

const Json &priceList()
{
    static const Json list = [] {
        Json read = Json::object();
        const QString name = "models/prices.toml";
        for (const TomlEntry &entry :
             readToml(QString::fromUtf8(embeddedFile(name)), name).value_or(QList<TomlEntry>())) {
            Json *place = &read;
            for (const QString &part : entry.key)
                place = &(*place)[part.toStdString()];
            *place = parseJson(entry.json);
        }
        return read;
    }();
    return list;
}

std::optional<double> priceIn(const Json &row, const char *name)
{
    const Json &value = memberOf(row, name);
    return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

/// A price that is unknown is not a number.
Tariff listedTariff(const QString &provider, QString model)
{
    static const QRegularExpression snapshot(R"(-(\d{8}|\d{4}-\d\d-\d\d)$)");
    const Json &row = memberOf(memberOf(priceList(), provider.toStdString()), model.remove(snapshot).toStdString());
    Tariff tariff{{priceIn(row, "input").value_or(NAN), priceIn(row, "output").value_or(NAN),
                   priceIn(row, "cached_input"), priceIn(row, "cache_write")}};
    if (const Json &tier = memberOf(row, "long"); tier.is_array()) {
        tier.at(0).get_to(tariff.longAbove);
        tier.at(1).get_to(tariff.longInputFactor);
        tier.at(2).get_to(tariff.longOutputFactor);
    }
    return tariff;
}

void layOver(Price &price, const Price &own)
{
    price.input = std::isnan(own.input) ? price.input : own.input;
    price.output = std::isnan(own.output) ? price.output : own.output;
    price.cachedInput = own.cachedInput ? own.cachedInput : price.cachedInput;
    price.cacheWrite = own.cacheWrite ? own.cacheWrite : price.cacheWrite;
}

} // namespace

double Tariff::costOf(const Usage &usage, bool isOneRequest) const
{
    const auto millions = [](qint64 tokens) { return static_cast<double>(std::max<qint64>(0, tokens)) / 1e6; };
    const double input = (millions(usage.input - usage.cachedInput - usage.cacheWrites) * price.input) +
                         (millions(usage.cachedInput) * price.cachedInput.value_or(price.input)) +
                         (millions(usage.cacheWrites) * price.cacheWrite.value_or(price.input));
    const double output = millions(usage.output) * price.output;
    const bool isLong = isOneRequest && longAbove > 0 && usage.input > longAbove;
    return isLong ? (input * longInputFactor) + (output * longOutputFactor) : input + output;
}

std::optional<Tariff> findTariff(const QString &spec, const Config &config)
{
    const QString provider = spec.section(':', 0, 0);
    const QString model = spec.section(':', 1);
    Tariff tariff = listedTariff(provider, model);
    const QMap<QString, Price> own = config.providers.value(provider).prices;
    for (const QString &name : {QString(), model}) {
        if (own.contains(name))
            layOver(tariff.price, own.value(name));
    }
    if (std::isnan(tariff.price.input) || std::isnan(tariff.price.output))
        return std::nullopt;
    return tariff;
}

PriceSource priceSource()
{
    return {textOf(priceList(), "source"), textOf(priceList(), "date")};
}

QString formatDollars(double dollars)
{
    static constexpr double Least = 0.0001;
    if (dollars > 0 && dollars < Least)
        return "<$0.0001";
    const double cents = dollars * 100;
    const bool needsMore = dollars < 1 && std::abs(cents - std::round(cents)) >= 50 * Least;
    return '$' + QString::number(dollars, 'f', needsMore ? 4 : 2);
}

Result<double> parseDollars(const QString &typed)
{
    const QString text = typed.trimmed();
    const double dollars = text.mid(text.startsWith('$') ? 1 : 0).toDouble();
    if (dollars > 0 && std::isfinite(dollars))
        return dollars;
    return failure(Error::Invalid, Tr::tr("\"%1\" is not a sum above zero. Give US dollars, such as 2.50.").arg(text));
}

} // namespace gatehouse
