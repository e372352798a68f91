#include "model/run/Redactor.h"

#include "model/run/Fields.h"
#include "model/run/Replace.h"
#include "model/run/SecretPatterns.h"
#include "model/run/ShareableSettings.h"

#include <QThread>
#include <future>
#include <span>

namespace headroom {

namespace {

Settings allSettingsOf(const Run& run)
{
    Settings all = run.otherSettings;
    for (const Query& query : run.queries)
        all.insert(query.settings);
    if (!run.jobs.isEmpty())
        all.insert(run.jobs.last().settings);
    all.insert(run.settings);
    return all;
}

// A short or plain value would also mask ordinary words, such as a column named "spark".
bool isDistinctive(const QString& secret)
{
    const bool plain = std::ranges::all_of(secret, [](QChar c) { return c.isLower(); });
    return secret.size() >= (plain ? 12 : 6) && !secret.contains(Mask) && !secret.startsWith(u"*****");
}

QHash<QString, QString> masksFor(const Settings& settings)
{
    // Hadoop's defaults have names such as hadoop.security.credential.provider and fs.s3a.session.token.lifetime.
    static const QRegularExpression Default(QStringLiteral(R"(^(?:org|com)\.[\w.,$]+$|^\$\{|^\d+000$)"));
    static const QRegularExpression Word(QStringLiteral(R"(^[^\s/.,]{10,}$)"));
    static const QRegularExpression OptionsOrUrl(QStringLiteral(R"([=@"]| -|://)"));
    QHash<QString, QString> masks;
    for (auto entry = settings.cbegin(); entry != settings.cend(); ++entry) {
        if (!isDistinctive(*entry))
            continue;
        QStringList secrets = entry->contains(OptionsOrUrl) ? secretsIn(*entry) : QStringList();
        if (namesSecret(entry.key()) ? !Default.match(*entry).hasMatch()
                                     : Word.match(*entry).hasMatch() && looksRandom(*entry))
            secrets += *entry;
        for (const QString& secret : std::as_const(secrets))
            if (isDistinctive(secret))
                for (const QString& form : {secret, QString::fromLatin1(secret.toUtf8().toPercentEncoding())})
                    masks[form] = Mask.toString();
    }
    return masks;
}

// "amount#127" as "amount#000". No pattern tells such digits apart, but for those of HTML's "&#39;".
QString withoutExpressionIds(QString text)
{
    bool inId = false;
    QChar before;
    for (QChar& character : text) {
        const bool isDigit = character >= u'0' && character <= u'9';
        inId = character == u'#' ? before != u'&' : inId && isDigit;
        before = character;
        if (inId && isDigit)
            character = u'0';
    }
    return text;
}

} // namespace

class Redactor::Visitor
{
public:
    explicit Visitor(const Redactor& redactor) : m_redactor(redactor) {}

    template <class Field>
    void operator()(const char* /*name*/, Field& field)
    {
        if constexpr (std::is_same_v<Field, QList<qint32>>) {
            return;
        } else if constexpr (IsList<Field> || IsMap<Field>) {
            for (auto& element : field)
                (*this)(nullptr, element);
        } else if constexpr (std::is_class_v<Field>) {
            visitFields(field, *this);
        }
    }

    void operator()(const char* /*name*/, QString& text)
    {
        auto done = m_done.constFind(text);
        if (done == m_done.cend())
            done = m_done.insert(text, m_redactor.apply(text));
        text = *done;
    }

    void operator()(const char* /*name*/, Settings& settings)
    {
        if (settings != m_lastSettings.first)
            m_lastSettings = {settings, m_redactor.apply(settings)};
        settings = m_lastSettings.second;
    }

    void operator()(const char* /*name*/, Problem& problem) { m_redactor.apply(problem); }

    void operator()(const char* /*name*/, LogFile& file)
    {
        file.name = m_redactor.applyToFile(file.name);
        file.label = m_redactor.applyToFile(file.label);
        (*this)(nullptr, file.excerpt);
    }

    // A log's plans repeat with other ids, and nearly all hold nothing to mask.
    void operator()(const char* /*name*/, PlanNode& node)
    {
        (*this)(nullptr, node.name);
        (*this)(nullptr, node.metrics);
        const QString shape = withoutExpressionIds(node.detail);
        if (m_cleanShapes.contains(shape) && m_redactor.m_secrets.replacedIn(node.detail) == node.detail)
            return;
        QString masked = m_redactor.apply(node.detail);
        if (masked != node.detail)
            node.detail = std::move(masked);
        else if (!m_redactor.m_aliases)
            m_cleanShapes += shape;
    }

    void operator()(const char* /*name*/, PlanMetric& metric)
    {
        maskTerm(metric.name);
        maskTerm(metric.type);
    }

    void operator()(const char* /*name*/, CachedData& cache)
    {
        (*this)(nullptr, cache.name);
        maskTerm(cache.level);
    }

    void operator()(const char* /*name*/, Executor& executor)
    {
        maskTerm(executor.id);
        executor.host = m_redactor.m_aliases ? Aliases::ofHost(executor.host) : m_redactor.apply(executor.host);
    }

    void operator()(const char* /*name*/, Identity& identity)
    {
        for (QString* text : {&identity.id, &identity.attempt, &identity.name})
            (*this)(nullptr, *text);
        maskTerm(identity.sparkVersion);
        identity.user = m_redactor.m_aliases ? Aliases::ofUser(identity.user) : m_redactor.apply(identity.user);
    }

private:
    // For what Spark names and the diagnosis reads: plain words and versions stay, even if a password equals them.
    void maskTerm(QString& term)
    {
        static const QRegularExpression Plain(QStringLiteral(R"(^(?:[A-Za-z_ (),]*|\d[\d.]*(?:-[a-z\d.-]+)?)\z)"));
        if (m_plainTerms.contains(term))
            return;
        if (term.contains(Plain))
            m_plainTerms += term;
        else
            (*this)(nullptr, term);
    }

    const Redactor& m_redactor;
    QSet<QString> m_plainTerms;
    QSet<QString> m_cleanShapes;
    QHash<QString, QString> m_done;
    std::pair<Settings, Settings> m_lastSettings;
};

Redactor::Redactor(const Run& run)
    : m_unmasked(allSettingsOf(run)), m_secrets(KnownWords::Kind::Secrets, masksFor(m_unmasked), run)
{
}

Redactor Redactor::withAliases(const Run& run) const
{
    Redactor copy = *this;
    copy.m_aliases.emplace(run, m_unmasked);
    return copy;
}

QString Redactor::apply(const QString& text) const
{
    // Qt's patterns find nothing in text with half a surrogate pair.
    const QString valid = text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
    const QString masked = withoutSecrets(withShareableSettings(m_secrets.replacedIn(valid)));
    return m_aliases ? m_aliases->inText(masked) : masked;
}

QString Redactor::applyToKey(const QString& key) const
{
    if (isSparksOwn(key))
        return key;
    const QString masked = withoutSecrets(m_secrets.replacedIn(key));
    return m_aliases ? Aliases::ofSetting(masked) : masked;
}

QString Redactor::applyToFile(const QString& name) const
{
    const QString masked = withoutSecrets(m_secrets.replacedIn(name));
    return m_aliases ? Aliases::ofFile(masked) : masked;
}

Settings Redactor::apply(const Settings& settings) const
{
    Settings shareable;
    for (auto entry = settings.cbegin(); entry != settings.cend(); ++entry)
        shareable[applyToKey(entry.key())] = shareableValue(entry.key(), *entry);
    return shareable;
}

void Redactor::apply(Problem& problem) const
{
    problem.file = applyToFile(problem.file);
    problem.detail = apply(problem.detail);
}

void Redactor::apply(Run& run) const
{
    // Plans can be nearly all of a run's text, so many of them are shared out among the cores.
    constexpr qsizetype QueriesWorthAThread = 50;
    QList<Query> queries = std::exchange(run.queries, {});
    const std::span all(queries.data(), size_t(queries.size()));
    const auto shares =
        size_t(std::clamp<qsizetype>(queries.size() / QueriesWorthAThread, 1, QThread::idealThreadCount()));
    const auto maskShare = [&](size_t share) {
        Visitor visitor(*this);
        for (size_t position = share; position < all.size(); position += shares)
            visitFields(all[position], visitor);
    };
    std::vector<std::future<void>> others;
    for (size_t share = 1; share < shares; ++share)
        others.push_back(std::async(std::launch::async | std::launch::deferred, maskShare, share));
    maskShare(0);
    Visitor visitor(*this);
    visitFields(run, visitor);
    for (std::future<void>& other : others)
        other.get();
    run.queries = std::move(queries);
    run.otherSettings.clear();
    run.aliased |= m_aliases.has_value();
}

} // namespace headroom
