import { randomInt } from 'node:crypto';
import { range } from '../../core/numbers.ts';
import { InputError } from '../../core/result.ts';
import { LIMITS } from '../../protocol/limits.ts';

/** 256 words, so each is worth eight bits. Players hold phrases of them: never take one out. */
const WORDS = `
  acorn actor album amber anchor angle ankle apple apron arrow artist atlas autumn badge bagel
  baker bamboo banana banjo barn basket beaver bench bicycle bird blanket boat bonus book bottle
  branch brick bridge broom bubble bucket butter cabin cactus camel candle canoe canyon carpet
  castle cave cellar chair chalk cherry circle city cliff clock cloud coconut coffee comet copper
  cotton cousin crab crayon crown cube daisy dance delta desk diamond dinner doctor dolphin donkey
  door dragon dream drum duck eagle earth echo elbow engine fabric falcon farm feather fence field
  finger flame flute forest fossil fox frog fruit galaxy garden garlic ghost giant ginger glass
  glove goat gold grape guitar hammer harvest hazel helmet hero hill honey hotel igloo insect iron
  island ivory jacket jelly jewel jigsaw juice jungle kayak kettle king kitten koala ladder lake
  lamp lemon letter lily lion lizard lobster magnet mango maple market meadow melon mirror monkey
  moon motor mouse muffin music napkin nest noodle north number oasis ocean olive onion orange
  orbit otter oven owl oyster paddle palace panda paper parrot peach pebble pencil piano picnic
  pillow pilot planet pocket pony potato pumpkin puppy queen quilt rabbit radio raven ribbon river
  robot rocket roof ruby saddle salad sand scarf school shadow sheep shell silver sister sled snow
  soap sofa spider spoon star stone storm sugar summer swan table teapot tent thunder ticket tiger
  toast tomato torch tower train tree trumpet tulip tunnel turtle uncle valley velvet village
  violin volcano wagon walnut water wheat whistle window winter wizard wolf yacht yellow zebra`
  .trim()
  .split(/\s+/);

export function randomPhrase(): string {
  return range(LIMITS.phraseWords)
    .map(() => WORDS[randomInt(WORDS.length)])
    .join(' ');
}

/** A phrase as it was given out. Throws an InputError that says where it is mistyped. */
export function parsePhrase(typed: string): string {
  const words =
    typed
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  if (words.length !== LIMITS.phraseWords) {
    throw new InputError(
      `A recovery phrase has ${LIMITS.phraseWords} words, and that has ${words.length}.`,
    );
  }
  const mistyped = words.findIndex((word) => !WORDS.includes(word));
  if (mistyped >= 0) throw new InputError(`Word ${mistyped + 1} of that phrase is misspelled.`);
  return words.join(' ');
}
