#include "model/analysis/Differences.h"

#include "model/run/Replace.h"
#include "model/run/ShareableSettings.h"

#include <QRegularExpression>
#include <QSet>

namespace headroom {

namespace {

bool differ(const ComparableSettings::Value& was, const ComparableSettings::Value& now)
{
    // A case file has nothing of a withheld value, not even a digest, which would let it be guessed.
    if (was.shown == now.shown)
        return was.shown.contains(Mask) && was.unmasked != now.unmasked && !was.unmasked.contains(Mask) &&
               !now.unmasked.contains(Mask);
    return !known(parseSize(was.shown, 1)) || parseSize(was.shown, 1) != parseSize(now.shown, 1);
}

} // namespace

ComparableSettings::ComparableSettings(const Analysis& analysis) : complete(analysis.run.settingsComplete)
{
    static const QRegularExpression Volatile(
        QStringLiteral(
            R"(\.(?:id|host|port|dir|uri|url|address|appUIAddress|startTime|submitTime|jars|files|pyFiles|outputDir|name|podNamePrefix|filters|secret)$)"
            R"(|(?:sparkContextId|folderName|bindAddress|_RUN_ID)$|^spark\.(?:job\.|jobGroup\.|yarn\.(?:tags|cache\.|dist\.)))"
            R"(|^spark\.(?:org\.apache|databricks\.clusterUsageTags|kubernetes\.\w+\.(?:label|annotation)|ui\.proxy|app\.|repl\.))"),
        QRegularExpression::CaseInsensitiveOption);
    for (auto entry = analysis.unmaskedSettings.cbegin(); entry != analysis.unmaskedSettings.cend(); ++entry)
        if (!Volatile.match(entry.key()).hasMatch())
            values[analysis.redactor.applyToKey(entry.key())] = {shareableValue(entry.key(), *entry), *entry};
}

QList<SettingChange> changedSettings(const ComparableSettings& before, const ComparableSettings& after)
{
    const auto& was = before.values;
    const auto& now = after.values;
    auto all = was;
    all.insert(now);
    QList<SettingChange> changes;
    for (const QString& key : all.keys()) {
        const bool comparable = (before.complete || was.contains(key)) && (after.complete || now.contains(key));
        if (comparable && differ(was.value(key), now.value(key)))
            changes += {key, was.value(key).shown, now.value(key).shown};
    }
    return changes;
}

PlanOutline::PlanOutline(const QList<PlanNode>& plan)
{
    QSet<QString> seen;
    add(plan, seen);
}

PlanOutline::PlanOutline(const Run& run)
{
    QSet<QString> seen;
    for (const Query& query : run.queries)
        add(query.plan, seen);
}

void PlanOutline::add(const QList<PlanNode>& plan, QSet<QString>& seen)
{
    static const QRegularExpression Ids(QStringLiteral(R"(#\d+L?|\(skew=true\))"));
    static const QRegularExpression Holds(
        QStringLiteral("Aggregate|Window|Generate|Cartesian|Python|Pandas|Arrow|InMemory|State|^Sort$"));
    for (const PlanNode& node : plan) {
        if (node.name.contains(u"Join") && node.detail.contains(u'[')) {
            joins[node.detail.section(u'[', 1).section(u']', 0, 0).remove(Ids)] = QString(node.name).remove(Ids);
        } else if (!seen.contains(node.name)) {
            seen += node.name;
            if (!node.name.contains(u' ') && Holds.match(node.name).hasMatch())
                operators += node.name;
        }
    }
}

QList<Phrase> changedJoins(const PlanOutline& before, const PlanOutline& after)
{
    QList<Phrase> changes;
    for (auto join = after.joins.cbegin(); join != after.joins.cend(); ++join)
        if (before.joins.value(join.key(), *join) != *join)
            changes += Phrase::tr("The join on %1 changed from %2 to %3.")
                           .arg(join.key())
                           .arg(before.joins[join.key()])
                           .arg(*join);
    return changes;
}

} // namespace headroom
