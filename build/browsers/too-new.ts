import { AST_NODE_TYPES, ESLintUtils, type TSESLint, type TSESTree } from '@typescript-eslint/utils'
import type { Type } from 'typescript'
import { lackingGlobal, lackingMember } from './support.ts'

interface VueServices {
  defineTemplateBodyVisitor?: (
    template: TSESLint.RuleListener,
    script: TSESLint.RuleListener,
  ) => TSESLint.RuleListener
}

const globalObjects = ['window', 'globalThis', 'self']

/**
 * A lint rule against built-ins and web APIs that one of the oldest browsers lacks, by MDN's data.
 * It goes by types, so it knows an element's `showPopover` from one of ours. A template has no types,
 * so there it knows only the members of globals, such as `Map.groupBy`.
 */
export const tooNew = ESLintUtils.RuleCreator.withoutDocs({
  meta: {
    type: 'problem',
    schema: [],
    messages: { tooNew: '{{name}} is missing from {{browsers}}, which a guest may use.' },
  },
  create(context) {
    const services = ESLintUtils.getParserServices(context)
    const checker = services.program.getTypeChecker()

    function report(node: TSESTree.Identifier, browsers: string[]): void {
      if (browsers.length === 0) return
      context.report({ node, messageId: 'tooNew', data: { name: node.name, browsers: browsers.join(', ') } })
    }

    /** MDN's names for a type and for all that it extends, leaving out the project's own. */
    function namesOf(type: Type): string[] {
      if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf)
      const symbol = checker.getApparentType(type).getSymbol()
      if (!symbol) return []
      const bases = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? []
      const isBuiltIn = symbol.declarations?.some((declaration) =>
        services.program.isSourceFileDefaultLibrary(declaration.getSourceFile()),
      )
      const name = symbol.name.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/, '')
      return [...(isBuiltIn ? [name] : []), ...bases.flatMap(namesOf)]
    }

    function checkMember(object: TSESTree.Node, member: TSESTree.Node, types: string[]): void {
      if (member.type !== AST_NODE_TYPES.Identifier) return
      const named = object.type === AST_NODE_TYPES.Identifier ? object.name : ''
      if (globalObjects.includes(named)) report(member, lackingGlobal(member.name))
      else report(member, lackingMember(/^[A-Z]/.test(named) ? [...types, named] : types, member.name))
    }

    const script: TSESLint.RuleListener = {
      'Program:exit'(program) {
        const { through, variables } = context.sourceCode.getScope(program)
        const builtIn = variables.filter(({ defs }) => defs.length === 0)
        for (const use of [...through, ...builtIn.flatMap(({ references }) => references)]) {
          if (use.isValueReference && use.identifier.type === AST_NODE_TYPES.Identifier)
            report(use.identifier, lackingGlobal(use.identifier.name))
        }
      },
      'MemberExpression[computed=false]'({ object, property }: TSESTree.MemberExpression) {
        checkMember(object, property, namesOf(services.getTypeAtLocation(object)))
      },
      'ObjectPattern > Property[computed=false]'({ parent, key }: TSESTree.Property) {
        checkMember(parent, key, namesOf(services.getTypeAtLocation(parent)))
      },
    }
    const template: TSESLint.RuleListener = {
      'MemberExpression[computed=false]'({ object, property }: TSESTree.MemberExpression) {
        checkMember(object, property, [])
      },
    }
    return (services as VueServices).defineTemplateBodyVisitor?.(template, script) ?? script
  },
})
