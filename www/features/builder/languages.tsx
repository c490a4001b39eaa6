// An exhibit's languages.

import { languages } from 'built:texts';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Field, SelectField, Tick } from '../../ui/fields.tsx';
import { isEnter } from '../../ui/keys.ts';
import { Row } from '../../ui/layout.tsx';
import { message } from '../../ui/phrases.ts';
import { Hint, Problem } from '../../ui/text.tsx';
import { MOST, type OwnLanguage, isTag } from '../exhibit/model/format.ts';
import { Fields, Fieldset, OUR_LANGUAGES, SureButton, TypedField, languageOption } from './fields.tsx';
import { useBuilder, useRemark } from './hooks.ts';
import { codeNamed, ownNameOf } from './model/language-names.ts';

function LanguageAdder() {
  const builder = useBuilder();
  const { text } = builder;
  const [code, setCode] = useState('');
  const [problem, complain] = useRemark();

  function add(): void {
    const typed = codeNamed(code.trim(), builder.language) ?? code.trim().replace('_', '-').toLowerCase();
    if (!isTag(typed)) return complain(message('builder-unknown-language'));
    const [tag] = Intl.getCanonicalLocales(typed);
    const added =
      tag in languages ? { tag, words: {} } : { tag, name: ownNameOf(tag), base: builder.language, words: {} };
    builder.edit((exhibit) => {
      if (!exhibit.languages.some((each) => each.tag === tag)) exhibit.languages.push(added);
    });
    builder.chooseEdited(tag);
    setCode('');
  }

  function press(event: KeyboardEvent): void {
    if (isEnter(event)) add();
  }

  return (
    <>
      <Fields>
        <Field label={text('builder-code')}>
          <input
            value={code}
            maxLength={40}
            autocapitalize="off"
            onInput={(event) => setCode(event.currentTarget.value)}
            onKeyDown={press}
          />
        </Field>
        <Button onClick={add}>{text('builder-add-language')}</Button>
      </Fields>
      <Problem>{problem}</Problem>
    </>
  );
}

function AddedLanguage({ language: { tag, name, base = 'en' } }: { language: OwnLanguage }) {
  const builder = useBuilder();
  const { text } = builder;

  function change(fields: Partial<OwnLanguage>): void {
    builder.editLanguage(tag, (language) => Object.assign(language, fields));
  }

  function remove(): void {
    builder.edit((exhibit) => {
      exhibit.languages = exhibit.languages.filter((each) => each.tag !== tag);
    });
  }

  return (
    <Fieldset legend={tag}>
      <Fields>
        <TypedField
          label={text('builder-language-name')}
          value={name}
          maxLength={40}
          onChange={(typed) => change({ name: typed })}
        />
        <SelectField
          label={text('builder-base')}
          value={base}
          options={OUR_LANGUAGES}
          onChange={(chosen) => change({ base: chosen })}
        />
      </Fields>
      {builder.exhibit.languages.length > 1 && (
        <Row>
          <SureButton label={text('builder-remove-language')} onClick={remove} />
        </Row>
      )}
    </Fieldset>
  );
}

export function LanguagesSection() {
  const builder = useBuilder();
  const { text } = builder;
  const offered = builder.exhibit.languages;
  const added = offered.filter(({ tag }) => !(tag in languages));
  const find = (tag: string): OwnLanguage | undefined => offered.find((each) => each.tag === tag);
  /** Those of ours that are unticked, with any words that were changed in them. */
  const setAside = useRef(new Map<string, OwnLanguage>());

  function offer(tag: string, isOn: boolean): void {
    const language = find(tag);
    if (language) setAside.current.set(tag, language);
    builder.edit((exhibit) => {
      const others = exhibit.languages.filter((each) => each.tag !== tag);
      if (isOn) exhibit.languages = [...others, setAside.current.get(tag) ?? { tag, words: {} }];
      else if (others.length > 0) exhibit.languages = others;
    });
  }

  function putFirst(tag: string): void {
    builder.edit((exhibit) => exhibit.languages.sort((a, b) => Number(b.tag === tag) - Number(a.tag === tag)));
  }

  return (
    <>
      <Hint>{text('builder-languages-hint')}</Hint>
      <Row>
        {Object.entries(languages).map(([tag, name]) => (
          <Tick key={tag} isOn={find(tag) !== undefined} onChange={(isOn) => offer(tag, isOn)}>
            {name}
          </Tick>
        ))}
      </Row>
      {added.map((language) => (
        <AddedLanguage key={language.tag} language={language} />
      ))}
      {offered.length < MOST.languages && <LanguageAdder />}
      <SelectField
        label={text('builder-first-language')}
        value={offered[0].tag}
        options={offered.map(languageOption)}
        onChange={putFirst}
      />
    </>
  );
}
